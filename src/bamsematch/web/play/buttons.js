import { notice } from "../ui/page.js";

export const buttonTable = () => ({ sketch: () => notice("bear-sleep", "buttonTable") });
