import { notice } from "../ui/page.js";

export const judgedTable = () => ({ sketch: () => notice("bear-sleep", "judgedTable") });
