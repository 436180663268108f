import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { App } from "../app/app.ts";

export const AppContext = createContext<App | undefined>(undefined);

export const useApp = (): App => useContext(AppContext)!;
