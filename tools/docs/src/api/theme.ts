import type { Reflection } from 'typedoc';
import {
  MarkdownTheme,
  type MarkdownPageEvent,
  type MarkdownThemeContext,
} from 'typedoc-plugin-markdown';

const nothing = (): string => '';

/** Leaves out what a full signature says already, and where a member was inherited from. */
export class BriefTheme extends MarkdownTheme {
  override getRenderContext(page: MarkdownPageEvent<Reflection>): MarkdownThemeContext {
    const context = super.getRenderContext(page);
    Object.assign(context.partials, { signatureReturns: nothing, inheritance: nothing });
    return context;
  }
}
