/** The build turns a stylesheet imported so into its text. */
declare module "*.css?inline" {
  const css: string;
  export default css;
}
