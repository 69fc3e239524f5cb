// A newcomer's first hand is one of a few, so that the build can ask the core about them in advance.

export const OPENING_LEVEL = "easy";
export const OPENING_SEEDS = ["1", "2", "3", "4", "5", "6", "7", "8"];
