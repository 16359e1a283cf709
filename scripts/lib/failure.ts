/** A problem that the user can mend. It is printed as its message alone, without a stack. */
export class Failure extends Error {}
