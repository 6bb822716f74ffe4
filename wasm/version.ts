// By name, so that the bundles hold nothing else of the manifest.
import { version as stated } from "../package.json";

export const version: string = stated;
