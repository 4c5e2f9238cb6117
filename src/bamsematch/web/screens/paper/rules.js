import { notice } from "../../ui/page.js";

export const rulesScreen = () => ({ sketch: () => notice("bear-sleep", "rules") });
