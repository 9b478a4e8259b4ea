// The compiled program, as the page sees it. Its booleans reach the page as 0 or 1.

type Address = number;

// The functions marked PAGE_CALLS in the C++.
interface GameExports {
  memory: WebAssembly.Memory;
  malloc(bytes: number): Address;
  game_start(): void;
  game_describe(): Address;
  game_step(): number;
  game_wake(): void;
  game_run_job(job: Address): void;
  game_chinese_came(part: number, bytes: Address, size: number): void;
  game_mouse_moved(x: number, y: number): void;
  game_mouse_left(): void;
  game_mouse_button(button: number, isDown: boolean): void;
  game_wheel(right: number, up: number): void;
  game_finger(finger: number, isDown: boolean, x: number, y: number): void;
  game_finger_moved(finger: number, x: number, y: number): void;
  game_key(scancode: number, character: number, isDown: boolean): void;
  game_typed(character: Address): void;
  game_focused(hasFocus: boolean): void;
  game_shown(isShown: boolean): void;
  game_window_changed(): void;
  game_file_dropped(path: Address): void;
  game_text_dropped(text: Address): void;
  game_drop_ended(): void;
}

interface MemoryStream {
  node: MemoryFile;
  position: number;
}

interface MemoryFile {
  usedBytes: number;
}

// The part of Emscripten's file system that the page uses.
interface MemoryFiles {
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  lookupPath(path: string): { node: MemoryFile };
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  truncate(path: string, size: number): void;
  utime(path: string, accessedMs: number, changedMs: number): void;
  unlink(path: string): void;
  open(path: string, flags: string): MemoryStream;
  close(stream: MemoryStream): void;
  read(stream: MemoryStream, into: Uint8Array, offset: number, length: number, position: number): number;
  write(stream: MemoryStream, from: Uint8Array, offset: number, length: number, position?: number, canOwn?: boolean): number;
}

// Emscripten's runtime.js defines it.
declare function createRuntime(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<{ FS: MemoryFiles }>;

// JavaScript Promise Integration, which not every browser has.
interface PromiseIntegration {
  Suspending?: new (wait: (...numbers: number[]) => Promise<void>) => object;
  promising?: (entry: (job: Address) => void) => (job: Address) => Promise<void>;
}
