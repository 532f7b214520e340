declare module 'myanmar-tools/build_node/zawgyi_detector' {
  export class ZawgyiDetector {
    /** Negative where the text has no Myanmar letters. */
    getZawgyiProbability(text: string): number;
  }
}
