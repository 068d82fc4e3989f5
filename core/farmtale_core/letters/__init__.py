"""Letters: dialogues that come to a mailbox."""

from farmtale_core.letters.mail import postbag_of
from farmtale_core.letters.scripting import MailWaiting
from farmtale_core.letters.tables import letters_of, mail_of

__all__ = [
    "MailWaiting", "letters_of", "mail_of", "postbag_of",
]  # fmt: skip
