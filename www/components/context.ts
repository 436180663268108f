// Gives every component the running page's parts.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App } from "../wiring/app.ts";

export const AppContext = createContext<App | undefined>(undefined);

export const useApp = (): App => useContext(AppContext)!;
