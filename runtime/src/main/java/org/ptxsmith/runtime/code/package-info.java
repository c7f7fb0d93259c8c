/** What a finished kernel is made of: immutable records, from which its PTX is printed and which a simulator runs. */
@NullMarked
package org.ptxsmith.runtime.code;

import org.jspecify.annotations.NullMarked;
