/** What the emitters share: templates, descriptions of forms, and the writing of files. */
@NullMarked
package org.ptxsmith.generator.emit;

import org.jspecify.annotations.NullMarked;
