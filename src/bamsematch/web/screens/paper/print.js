import { notice } from "../../ui/page.js";

export const printScreen = () => ({ sketch: () => notice("bear-sleep", "print") });
