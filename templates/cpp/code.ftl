<#-- The functions `run` of a header, inside its namespace. -->
<#macro functions>
<#list macros as macro>
<#if macro?is_first>
// The first N registers of a long vector, as asm operands and as text.
</#if>
#define ${macro.name} ${macro.body}
<#if macro?is_last>

</#if>
</#list>
template <> struct detail::code<${number}> {
<#list shapes as shape>
<#if shape?is_first || shape.guard != shapes[shape?index - 1].guard>
#if ${shape.guard}
</#if>
  // ${shape.title}
  template <const resolution& Call, unsigned Key, const char* Name<#list shape.templateParameters as parameter>, ${parameter}</#list>>
  static PTXSMITH_FUNCTION void run(shape<${shape.number}>*<#list shape.parameters as parameter>, ${parameter}</#list>) {
<#if shape.firstImmediate gte 0>
    using Last = spelled<immediates, Call, ${shape.firstImmediate}>;
</#if>
<#list shape.branches as branch>
<#if shape.branches?size == 1>
    ${branch.statement}
<#else>
    <#if !branch?is_first>else </#if><#if branch?has_next>if constexpr (${branch.condition}) </#if>${branch.statement}
</#if>
</#list>
  }
<#if shape?is_last || shape.guard != shapes[shape?index + 1].guard>
#endif
</#if>
<#sep>

</#list>
};
<#list macros as macro>
<#if macro?is_first>

</#if>
#undef ${macro.name}
</#list>
</#macro>
