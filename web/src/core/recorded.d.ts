declare module "virtual:recorded-replies" {
  /** By `replyKey`. The build makes them with `recordOpenings`. */
  const replies: Readonly<Record<string, unknown>>;
  export default replies;
}
