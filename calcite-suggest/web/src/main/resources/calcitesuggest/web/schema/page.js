// The page that `suggest diagram` saves.
import { Fragment, h } from "preact";
import { mount, topBar } from "frame/parts.js";
import { Schema } from "schema/schema.js";

const diagram = JSON.parse(document.getElementById("data")?.textContent ?? "");
mount(h(Fragment, null, topBar("Schema"), h(Schema, { diagram })));
