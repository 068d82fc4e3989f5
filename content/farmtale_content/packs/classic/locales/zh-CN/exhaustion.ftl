speaker-alf = 阿尔夫
exhausted-1 = 呼……一点力气都没有了。
exhausted-2 = 得吃点东西，或者去睡一觉。
