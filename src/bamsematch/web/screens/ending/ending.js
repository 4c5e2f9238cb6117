import { notice } from "../../ui/page.js";

export const endingScreen = () => ({ sketch: () => notice("bear-sleep", "endingScreen") });
