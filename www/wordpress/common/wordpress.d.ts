/** The subset of the `wp` global that the plugin uses. The official types depend on hundreds of packages. */

export type Node = { readonly type: unknown } | string | boolean | null | undefined | Node[];
type Component<Props> = (props: Props & { children?: Node }) => Node;
type Control<Value, Props = unknown> = Component<
  Props & {
    label: string;
    help?: string;
    onChange(value: Value): void;
    __nextHasNoMarginBottom?: boolean;
    __next40pxDefaultSize?: boolean;
  }
>;
type Panel = Component<{ name?: string; title: string; initialOpen?: boolean }>;

export interface EditorBlock {
  clientId: string;
  name: string;
  attributes: { metadata?: { blockVisibility?: unknown } };
  innerBlocks: EditorBlock[];
}

interface Selectors {
  core: { getPostType(name: string): { supports?: { excerpt?: boolean } } | undefined };
  "core/block-editor": {
    getBlockAttributes(clientId: string): unknown;
    getBlockName(clientId: string): string;
    getBlockParentsByBlockName(clientId: string, name: string): string[];
    getClientIdsWithDescendants(): string[];
  };
  /** Undefined in editors without a post, such as the Widgets screen. */
  "core/editor":
    | {
        getCurrentPostId(): number | null;
        getCurrentPostType(): string | null;
        getEditedPostAttribute(name: "ozet_opt_out"): boolean | undefined;
        getEditedPostAttribute(name: "title" | "excerpt"): string | undefined;
        getEditorBlocks(): EditorBlock[];
        /** Added in WordPress 6.5. */
        getRenderingMode?(): string;
        isCurrentPostPublished(): boolean;
        isCurrentPostScheduled(): boolean;
        isAutosavingPost(): boolean;
        isSavingPost(): boolean;
      }
    | undefined;
}

interface NoticeOptions {
  id: string;
  type?: "snackbar";
  actions?: { label: string; onClick(): void }[];
}

interface Actions {
  "core/block-editor": { updateBlockAttributes(clientId: string, attributes: object): void };
  "core/editor": { editPost(edits: { excerpt?: string; ozet_opt_out?: boolean }): void };
  "core/notices": {
    createNotice(status: "success" | "warning" | "error", text: string, options: NoticeOptions): void;
    removeNotice(id: string): void;
  };
}

type Select = <Store extends keyof Selectors>(store: Store) => Selectors[Store];

export interface Panels {
  PluginDocumentSettingPanel: Panel;
  PluginPrePublishPanel: Panel;
}

interface WordPress {
  apiFetch<T>(options: { path: string; method: "GET" | "POST"; data?: object; signal?: AbortSignal }): Promise<T>;
  blockEditor: {
    BlockControls: Component<{ group: "block" }>;
    HeadingLevelDropdown: Component<{ value: number; onChange(level: number): void }>;
    InspectorControls: Component<unknown>;
    RichText: Component<{
      tagName: string;
      value: string;
      onChange(html: string): void;
      className?: string;
      "aria-label": string;
      placeholder: string;
      allowedFormats: string[];
      disableLineBreaks: boolean;
    }> & { Content: Component<{ tagName: string; className?: string; value: string }> };
    useBlockProps: (() => object) & { save(props: object): object };
  };
  blocks: {
    registerBlockType(name: string, settings: object): void;
    serialize(blocks: EditorBlock[]): string;
  };
  components: {
    Button: Component<{
      onClick(event: MouseEvent): void;
      variant?: "primary" | "secondary" | "link";
      size?: "small";
      icon?: Node;
      label?: string;
      isPressed?: boolean;
      disabled?: boolean;
    }>;
    CheckboxControl: Control<boolean, { checked: boolean }>;
    ComboboxControl: Control<
      string | null,
      { value: null; allowReset: boolean; options: { value: string; label: string }[] }
    >;
    Notice: Component<{ status: "warning" | "error"; isDismissible: false; spokenMessage?: string }>;
    PanelBody: Panel;
    Placeholder: Component<{ icon: Node; label: string; instructions: string }>;
    RangeControl: Control<number | undefined, { value: number; min: number; max: number }>;
    TextControl: Control<string, { value: string }>;
    ToggleControl: Control<boolean, { checked: boolean }>;
  };
  data: {
    dispatch<Store extends keyof Actions>(store: Store): Actions[Store];
    select: Select;
    useSelect<T>(mapSelect: (select: Select) => T, dependencies: unknown[]): T;
  };
  domReady(callback: () => void): void;
  editor?: Partial<Panels>;
  editPost?: Panels;
  element: {
    createElement(type: unknown, props: object, ...children: Node[]): Node;
    Fragment: Component<unknown>;
    useEffect(effect: () => unknown, dependencies: unknown[]): void;
    useState<T>(initialState: T | (() => T)): [T, (value: T) => void];
  };
  i18n: {
    __(text: string, domain: "ozet"): string;
    sprintf(format: string, ...values: (string | number)[]): string;
  };
  plugins: { registerPlugin(name: string, settings: { render(): Node; icon: Node }): void };
  shortcode: { regexp(tag: string): RegExp };
}

declare global {
  const wp: WordPress;
  /** Defined by includes/scripts.php. */
  const ozetConfig: {
    engineUrls: string[];
    shortcodes: string[];
    postTypes: string[];
    maxPointCount: number;
    defaultHeadings: Record<string, string>;
    /** Only for admin/bulk.ts. */
    shouldStart: boolean;
    /** Only for admin/classic-editor.ts. */
    postId: number;
    /** Only for admin/shortcode-errors.ts. */
    widgetIds: string[];
  };
}
