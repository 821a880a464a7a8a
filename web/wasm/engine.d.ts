// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let HEAPF64: any;
    let HEAP_DATA_VIEW: any;
    let HEAP8: any;
    let HEAPU8: any;
    let HEAP16: any;
    let HEAPU16: any;
    let HEAP32: any;
    let HEAPU32: any;
    let HEAP64: any;
    let HEAPU64: any;
}
interface WasmModule {
  _malloc(_0: number): number;
  _strtod(_0: number, _1: number): number;
  _free(_0: number): void;
  __emscripten_stack_restore(_0: number): void;
  _emscripten_stack_get_current(): number;
  ___cxa_is_pointer_type(_0: number): number;
}

type EmbindString = ArrayBuffer|Uint8Array|Uint8ClampedArray|Int8Array|string;
interface EmbindModule {
  needs(_0: EmbindString): string;
  addFile(_0: EmbindString, _1: EmbindString): void;
  start(_0: EmbindString): string;
  step(): string;
  addSolver(): void;
  addBook(_0: EmbindString): string;
  missingBook(_0: EmbindString): string;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): Promise<MainModule>;
