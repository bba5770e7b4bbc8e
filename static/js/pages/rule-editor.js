import { pageData } from "../dom.js";
import { Editor } from "../rulesets/editor.js";

new Editor(pageData("page-data"));
