import { keepClocks } from "./clock";
import { handleDialogs } from "./dialog";
import { handleDragging } from "./drag";
import { handleForms } from "./form";
import { handleKeys } from "./keys";
import { followServer } from "./live";
import { guardMorphs } from "./morph";
import { handlePanel } from "./panel";
import { handleTerminals } from "./terminal-frame";

guardMorphs();
handleDialogs();
handleForms();
handlePanel();
handleTerminals();
handleKeys();
handleDragging();
keepClocks();
followServer();
