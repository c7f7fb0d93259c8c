<#-- The specialisations of `code` in a header, inside its namespace. Only device passes read them. -->
<#macro functions>
<#list macros as macro>
<#if macro?is_first>
// The first N registers of a long vector, as asm operands and as text.
</#if>
#define ${macro.name} ${macro.body}
<#if macro?is_last>

</#if>
</#list>
<#list shapes as shape>
<#assign guarded = shape.guard != "PTXSMITH_TARGET">
<#if guarded && (shape?is_first || shape.guard != shapes[shape?index - 1].guard)>
#if ${shape.guard}
</#if>
// ${shape.title}
template <> struct detail::code<${shape.number}> {
  template <class Call<#list shape.templateParameters as parameter>, ${parameter}</#list>>
  static PTXSMITH_FUNCTION ${shape.result?has_content?then("auto", "void")} run(${shape.parameters?join(", ")}) {
<#if shape.keyed>
    constexpr auto key = found<Call>.key;
</#if>
<#list shape.padded as vector>
    constexpr int ${vector.name}_spare = found<Call>.uses[${vector.position}] >> spare_shift;
</#list>
<#list shape.addresses as address>
    auto ${address.name}_r = address<found<Call>.uses[${address.position}]>(${address.name});
</#list>
<#if shape.result?has_content>
    typename Call::result ${shape.result};
</#if>
<#list shape.branches as branch>
<#if shape.branches?size == 1>
    ${branch.statement}
<#else>
    <#if !branch?is_first>else </#if><#if branch?has_next>if constexpr (${branch.condition}) </#if>${branch.statement}
</#if>
</#list>
<#if shape.result?has_content>
    return ${shape.result};
</#if>
  }
};
<#if guarded && (shape?is_last || shape.guard != shapes[shape?index + 1].guard)>
#endif
</#if>
<#sep>

</#list>
<#list macros as macro>
<#if macro?is_first>

</#if>
#undef ${macro.name}
</#list>
</#macro>
