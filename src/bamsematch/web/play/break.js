import { notice } from "../ui/page.js";

export const breakTable = () => ({ sketch: () => notice("bear-sleep", "breakTable") });
