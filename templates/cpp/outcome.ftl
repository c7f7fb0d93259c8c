<#-- The type of a call's returned result j, and that of the struct with all of them. -->
<#macro type j>result<found<Call>.origins[${j}], A...></#macro>
<#macro all count>typename decltype(result_struct<found<Call>.result_struct<#list 0..<count as j>, <@type j/></#list>>())::type</#macro>
