/** The instruction set as immutable data: forms, their slots, operands and rules, and where each is available. */
@NullMarked
package org.ptxsmith.generator.model;

import org.jspecify.annotations.NullMarked;
