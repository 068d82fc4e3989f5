import type { Lockfile, PyodideAPI } from "pyodide";

export type FileSystem = PyodideAPI["FS"];

/** What the build wrote into index.html. Files are named from the site's folder. */
export interface Site {
  runtime: string;
  wasm: string;
  stdlib: string;
  font: string;
  bundles: string[];
  /** Of the files above, together. */
  bytes: number;
  lock: Lockfile;
  home: string;
  /** The folders in `home` that the browser does not store. */
  passedOver: string[];
  packs: string[];
  layout: [number, number];
  quadBytes: number;
  mostLogBytes: number;
  /** Of a file that is dropped or chosen. */
  mostFileBytes: number;
}

/** `Devices` in page/devices.py. */
export interface Devices {
  key_down(code: string, text: string, repeated: boolean): void;
  key_up(code: string): void;
  key_shows(code: string, letter: string): void;
  point(x: number, y: number): void;
  button(button: number, down: boolean): void;
  expect_touch(): void;
  finger(event: string, number: number, x: number, y: number): void;
  scroll(notches: number): void;
  pad_button(button: number, amount: number): void;
  pad_stick(stick: number, x: number, y: number): void;
  lose_focus(): void;
}

/** `App` in page/app.py. */
export interface App {
  devices: Devices;
  frame(seconds: number, width: number, height: number): boolean;
  turn_sound_on(): void;
  renew_graphics(): void;
  fullscreen_is(on: boolean): void;
  receive(name: string, content: Uint8Array): void;
  watch_link(name: string, content: Uint8Array, line: number): string | undefined;
  store_opened(trouble: string | undefined): void;
  write_saves(): void;
  kept(trouble: string | undefined, asked: boolean): void;
  synthesised(answer: Uint8Array | undefined): void;
  plays_unsaved(): boolean;
  count_saves(paths: string[]): number;
  hand_out_saves(paths: string[]): void;
  crash(): string | undefined;
}
