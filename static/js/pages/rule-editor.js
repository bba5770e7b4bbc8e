import { pageData } from "../dom.js";
import { Editor } from "../houserules/editor/editor.js";

new Editor(pageData("page-data"));
