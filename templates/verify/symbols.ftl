<#-- What the lines may name. There is a function for each number of results and arguments that a call may have. -->
<#macro functions>
.func f00 { ret; }
.func f01 (.reg .b32 a) { ret; }
.func (.reg .b32 r) f10 { mov.b32 r, 1; ret; }
.func (.reg .b32 r) f11 (.reg .b32 a) { mov.b32 r, a; ret; }
</#macro>

<#macro lists>
labels: .branchtargets label;
targets00: .calltargets f00; prototype00: .callprototype _;
targets01: .calltargets f01; prototype01: .callprototype _ (.reg .b32 _);
targets10: .calltargets f10; prototype10: .callprototype (.reg .b32 _) _;
targets11: .calltargets f11; prototype11: .callprototype (.reg .b32 _) _ (.reg .b32 _);
</#macro>

<#macro variable>
.param .align 32 .b8 variable[32];
</#macro>

<#-- Before the opaque types, a texture was a variable in a state space of its own. -->
<#macro opaque>
<#if lines?contains("a_texture")>${hasOpaqueTypes?then(".global .texref", ".tex .u32")} a_texture;</#if>
<#if lines?contains("a_surface") && hasOpaqueTypes>.global .surfref a_surface;</#if>
<#if independent>.global .samplerref a_sampler;</#if>
</#macro>

<#macro variables code>
<#list spaces as space>
<#if space != "param" && code?contains("in_" + space)>.${space} .align 8 .b8 in_${space}[32];</#if>
</#list>
</#macro>
