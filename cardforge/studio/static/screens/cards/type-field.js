// A card's type, and the dialog in which a kind of card is made.

import { editEntry } from "../../components/entry-dialog.js";
import { wordsField } from "../../components/list-fields.js";
import { colorField } from "../../components/look-fields.js";
import { button, fill, h, sign } from "../../lib/dom.js";
import { capital } from "../../lib/formatting.js";
import { isSameName, kindNamed, ownKind, typeChoices } from "../../lib/kinds.js";
import { store } from "../../lib/store.js";
import { iconField } from "./picture-fields.js";

/** @import { Form } from "../../components/form.js" */
/** @import { Entry } from "../../lib/types.js" */

/** The built-in types and the kinds to choose from. `keepUp` follows a change in the kinds. @param {Form} form */
export function typeField(form) {
  const [element, tools] = [h(""), h(".row")];
  let [drawn, chosen] = ["", ""];

  const write = async (/** @type {Entry | undefined} */ entry) => {
    const saved = await editKind(entry);
    const isRenamed = entry && isSameName(form.values.type, entry.name) && !kindNamed(entry.name);
    if (saved && element.isConnected && (!entry || isRenamed)) form.set("type", saved.name);
  };

  function keepUp() {
    const { type } = form.values;
    // The file's own spelling is kept, and so is a type that nothing defines, to be mended.
    const choices = typeChoices().map(([name, label]) => [isSameName(name, type) ? type : name, label]);
    if (type && !choices.some(([name]) => name === type)) choices.push([type, String(type)]);
    const entry = ownKind(type);
    const [now, picked] = [JSON.stringify(choices), JSON.stringify([type, entry?.id])];
    if (now === drawn && picked === chosen) return;
    if (now !== drawn || element.querySelector(":checked")?.getAttribute("data-key") !== `type:${type}`) {
      fill(element, form.segments("type", "Type", choices, { aside: tools }));
      form.said = "";
    }
    [drawn, chosen] = [now, picked];
    fill(
      tools,
      entry &&
        button(".quiet.small", [sign("edit"), `Edit ${entry.name}`], () => write(entry), {
          "data-key": "edit-kind",
        }),
      button(".quiet.small", [sign("plus"), "New kind"], () => write(undefined), { "data-key": "new-kind" }),
    );
  }

  form.follow(keepUp);
  return { element, keepUp };
}

/** @param {Entry} [entry] */
export function editKind(entry) {
  const title = entry ? `Edit ${entry.slug}` : "New kind of card";
  const sizes = store.campaign.print.choices.size.map((size) => [size, capital(size)]);
  const build = (/** @type {Form} */ form) => [
    h("p.hint", "Its cards have no number and enter no initiative deck. They get their own back."),
    h(".pair", form.text("name", "Name", { placeholder: "Such as Spell" }), iconField(form).element),
    h(
      ".pair",
      colorField(form, "color", "Colour", { placeholder: "The usual" }).element,
      form.select("size", "Size", [["", "That of the print"], ...sizes]),
    ),
    wordsField(form, "fields", "Fields", "What each card says, with commas between: level, range, duration."),
  ];
  return editEntry({ section: "kinds", title, selector: ".medium", entry, build });
}
