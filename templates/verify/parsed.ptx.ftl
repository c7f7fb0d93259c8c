<#-- One kernel that declares every register and symbol, for lines that are only parsed and checked. -->
<#import "symbols.ftl" as symbols>
<@symbols.functions/>
<@symbols.opaque/>
.entry lines <#if lines?contains("in_param")>(.param .b64 in_param)</#if> ${directive} {
<#list registerTypes as type>
.reg .${type} %${type}_<300>;
</#list>
<@symbols.variable/>
<@symbols.variables lines/>
label:
<#if hasLists><@symbols.lists/></#if>
${lines}
}
