// What wasm-bindgen makes of src/bin/selus-worker.rs.

export default function init(options: { module_or_path: BufferSource }): Promise<unknown>;
export function answer(questionJson: string): string;
export function clipSamples(index: number): Float32Array | undefined;
export function sampleRate(): number;
