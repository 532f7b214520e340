import type { InferenceSession, Tensor } from 'onnxruntime-common';

export interface Session {
  /** Runs the network on `features`, and returns its outputs by name. */
  run(features: Int32Array, shape: number[]): Promise<Record<string, Float32Array>>;
}

/** Opens ONNX files. */
export interface Runtime {
  open(model: Uint8Array): Promise<Session>;
}

interface OnnxRuntime {
  InferenceSession: typeof InferenceSession;
  Tensor: typeof Tensor;
}

// Batches are small, so a thread pool would only add latency and spin while idle.
const SESSION_OPTIONS: InferenceSession.SessionOptions = {
  intraOpNumThreads: 1,
  interOpNumThreads: 1,
  logSeverityLevel: 4,
};

async function openSession(onnx: OnnxRuntime, model: Uint8Array): Promise<Session> {
  const session = await onnx.InferenceSession.create(model, SESSION_OPTIONS);
  return {
    async run(features, shape) {
      const outputs = await session.run({ features: new onnx.Tensor('int32', features, shape) });
      return Object.fromEntries(Object.entries(outputs).map(([name, tensor]) => [name, tensor.data as Float32Array]));
    },
  };
}

export function createRuntime(): Runtime {
  return { open: async (model) => openSession(await import('onnxruntime-node'), model) };
}
