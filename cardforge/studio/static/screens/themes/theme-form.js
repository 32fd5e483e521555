// The settings of a theme as a whole: its name, its fonts and its colours.

import { Form } from "../../components/form.js";
import { colorField, fileButton, themeField } from "../../components/look-fields.js";
import { h } from "../../lib/dom.js";
import { capital } from "../../lib/formatting.js";
import { keyOf } from "./design.js";

/** @import { ThemeEditor } from "./editor.js" */

export const FONTS = ".ttf,.otf,.ttc";
// These follow the card's type and its owner.
const BORROWED = ["main", "owner"];

/** "SourceSerif4_700Bold_Italic" as people say it. @param {string} font */
export const fontName = (font) =>
  font
    .replace(/^.*\/|\.\w+$/g, "")
    .replace(/_\d00(Regular)?|_/g, " ")
    .replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ")
    .replace(/ +/g, " ")
    .trim();

/** @param {ThemeEditor} editor */
export function themeForm(editor) {
  const { form } = editor.page.editing;
  const { view } = editor.design;
  /** @param {"colors" | "fonts"} group */
  const formOf = (group) => {
    const pairs = Object.entries(form.values[group] ?? {}).map(([name, value]) => [keyOf(name), value]);
    /** @type {Form} */
    const own = new Form(Object.fromEntries(pairs), (key) =>
      editor.design.setNamed(group, key, own.values[key]),
    );
    return own;
  };
  const [fonts, colors] = [formOf("fonts"), formOf("colors")];
  const label = (/** @type {string} */ name) => capital(name.replaceAll("_", " "));
  const builtIn = editor.language.fonts.map((/** @type {string} */ font) => [font, fontName(font)]);
  const fontFields = Object.keys({ ...view.fonts, ...fonts.values }).map((role) => {
    const take = (/** @type {File} */ file) =>
      editor.withFile(file, ({ art }) => editor.anew(() => editor.design.setNamed("fonts", role, art)));
    const own = fonts.values[role];
    const mine = own?.includes(".") ? [[own, fontName(own)]] : [];
    const usual = ["", own ? "The usual" : fontName(view.fonts?.[role] ?? "")];
    const aside = fileButton(".small.quiet", "Use a font file", FONTS, take);
    return fonts.select(role, label(role), [usual, ...mine, ...builtIn], { aside });
  });
  const inks = Object.keys({ ...view.colors, ...colors.values })
    .filter((name) => !BORROWED.includes(name) || name in colors.values)
    .map((name) => ({ name, ...colorField(colors, name, label(name), { placeholder: "Usual" }) }));
  const element = h(
    ".stack",
    h("h2", "The whole theme"),
    h("p.hint", "Click anything on the card to change it. Drop a picture, an SVG or a font to use it."),
    form.text("name", "Name"),
    form.text("description", "Description"),
    editor.page.editing.work.base.extends && themeField(form, "extends", "Starts from", "Nothing"),
    h(
      "details",
      { open: true },
      h("summary", "Colours"),
      h(
        ".inks",
        inks.map((ink) => ink.element),
      ),
    ),
    h("details", { open: true }, h("summary", "Fonts"), h(".stack.tight", fontFields)),
  );
  const refresh = () => {
    for (const { name, show } of inks) show(editor.design.view.colors?.[name]);
  };
  return { element, forms: { colors, fonts }, refresh };
}
