/** An automatic JSX runtime over `wp.element`; WordPress provides none before 6.6. */
import type { Node } from "../common/wordpress.d.ts";

export const Fragment = wp.element.Fragment;

export function jsx(type: unknown, props: object, key?: string): Node {
  return wp.element.createElement(type, { ...props, key });
}

export function jsxs(type: unknown, { children, ...props }: { children: Node[] }, key?: string): Node {
  return wp.element.createElement(type, { ...props, key }, ...children);
}

export declare namespace JSX {
  type Element = Node;
  type IntrinsicElements = Record<string, Record<string, unknown>>;
  interface IntrinsicAttributes {
    key?: string | number;
  }
  interface ElementChildrenAttribute {
    children: unknown;
  }
}
