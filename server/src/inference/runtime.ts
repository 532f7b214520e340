import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Env, InferenceSession, Tensor } from 'onnxruntime-common';
import { messageOf } from '../errors';

export interface Session {
  /**
   * Runs the network on `features`, and returns its outputs by name. A recurrent network also takes a `state` for
   * each member of the batch, which is `shape[1]`.
   */
  run(features: Int32Array, shape: number[], state?: Float32Array): Promise<Record<string, Float32Array>>;
}

/** Opens ONNX files. */
export interface Runtime {
  open(model: Uint8Array): Promise<Session>;
}

export const PROVIDERS = ['cpu', 'cuda', 'wasm'] as const;
export type Provider = (typeof PROVIDERS)[number];

export interface RuntimeOptions {
  /** CUDA gives way to the CPU where it will not load, and the CPU's native module gives way to WASM. */
  provider?: Provider;
  /** The folder of a GPU build of onnxruntime-node. */
  cudaRuntime?: string;
  /** Told why a provider gave way, once for each. */
  onFallback?: (message: string) => void;
}

interface OnnxRuntime {
  InferenceSession: typeof InferenceSession;
  Tensor: typeof Tensor;
  env: Env;
}

// Batches are small, so a thread pool would only add latency and spin while idle.
const SESSION_OPTIONS: InferenceSession.SessionOptions = {
  intraOpNumThreads: 1,
  interOpNumThreads: 1,
  logSeverityLevel: 4,
};

async function openSession(onnx: OnnxRuntime, model: Uint8Array, provider: Provider): Promise<Session> {
  // Failures are thrown, and need not be printed as well.
  onnx.env.logLevel = 'fatal';
  const session = await onnx.InferenceSession.create(model, { ...SESSION_OPTIONS, executionProviders: [provider] });
  return {
    async run(features, shape, state) {
      const outputs = await session.run({
        features: new onnx.Tensor('int32', features, shape),
        ...(state && { state: new onnx.Tensor('float32', state, [shape[1], state.length / shape[1]]) }),
      });
      return Object.fromEntries(Object.entries(outputs).map(([name, tensor]) => [name, tensor.data as Float32Array]));
    },
  };
}

function loadCuda(folder: string | undefined): OnnxRuntime {
  if (!folder) throw new Error('no folder with a GPU build of onnxruntime-node was given');
  const path = resolve(folder);
  return createRequire(path)(path) as OnnxRuntime;
}

async function loadWasm(): Promise<OnnxRuntime> {
  // With its default, V8 spends seconds and over 100 MB on optimising code that runs only while a model loads.
  (await import('node:v8')).setFlagsFromString('--wasm-tiering-budget=1000000000');
  const onnx = await import('onnxruntime-web');
  onnx.env.wasm.numThreads = 1;
  return onnx;
}

function firstLine(error: unknown): string {
  return messageOf(error).trim().split('\n')[0];
}

export function createRuntime({ provider = 'cpu', cudaRuntime, onFallback }: RuntimeOptions = {}): Runtime {
  let current = provider;

  function giveWay(from: Provider, to: Provider, message: string): void {
    if (current !== from) return;
    current = to;
    onFallback?.(message);
  }

  async function open(model: Uint8Array): Promise<Session> {
    if (current === 'cuda') {
      try {
        return await openSession(loadCuda(cudaRuntime), model, 'cuda');
      } catch (error) {
        giveWay('cuda', 'cpu', `CUDA did not load (${firstLine(error)}), so the CPU is used.`);
      }
    }
    if (current === 'cpu') {
      const native = await import('onnxruntime-node').catch((error: unknown) => {
        giveWay(
          'cpu',
          'wasm',
          `The native runtime did not load (${firstLine(error)}), so the slower WASM one is used.`,
        );
      });
      if (native) return openSession(native, model, 'cpu');
    }
    return openSession(await loadWasm(), model, 'wasm');
  }

  return { open };
}
