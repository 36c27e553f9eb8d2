#include "plugins/ldtk/definitions.h"

namespace warren::ldtk {
namespace {

Json withMembers(Json own, std::string_view more) {
    own.update(Json::parse(more));
    return own;
}

} // namespace

Json projectSettings(int cellPixels) {
    const Json header{{"fileType", "LDtk Project JSON"},
                      {"app", "LDtk"},
                      {"doc", "https://ldtk.io/json"},
                      {"schema", "https://ldtk.io/files/JSON_SCHEMA.json"},
                      {"appAuthor", "Sebastien 'deepnight' Benard"},
                      {"appVersion", "1.5.3"},
                      {"url", "https://ldtk.io"}};
    return withMembers({{"__header__", header},
                        {"defaultGridSize", cellPixels},
                        {"defaultEntityWidth", cellPixels},
                        {"defaultEntityHeight", cellPixels},
                        {"defaultLevelBgColor", backgroundColour}},
                       R"({"jsonVersion": "1.5.3", "appBuildId": 473702, "identifierStyle": "Free", "toc": [],
        "worldLayout": "Free", "worldGridWidth": 256, "worldGridHeight": 256, "defaultLevelWidth": 256,
        "defaultLevelHeight": 256, "defaultPivotX": 0, "defaultPivotY": 0, "bgColor": "#30323a", "minifyJson": true,
        "externalLevels": false, "exportTiled": false, "simplifiedExport": false, "imageExportMode": "None",
        "exportLevelBg": true, "pngFilePattern": null, "backupOnSave": false, "backupLimit": 10, "backupRelPath": null,
        "levelNamePattern": "Level_%idx", "tutorialDesc": null, "customCommands": [], "flags": [], "worlds": []})");
}

Json tilesetDefinition(int uid, const std::string& identifier, const SheetFile& sheet, const std::string& path) {
    return withMembers({{"identifier", identifier},
                        {"uid", uid},
                        {"relPath", path},
                        {"pxWid", sheet.imageSize.width},
                        {"pxHei", sheet.imageSize.height},
                        {"__cWid", sheet.columns},
                        {"__cHei", sheet.rows},
                        {"tileGridSize", sheet.tileSize.width}},
                       R"({"spacing": 0, "padding": 0, "embedAtlas": null, "tags": [], "tagsSourceEnumUid": null,
        "enumTags": [], "customData": [], "savedSelections": [], "cachedPixelData": null})");
}

Json layerDefinition(int uid, const std::string& identifier, const std::string& type, int cellPixels) {
    Json layer = withMembers(
        {{"identifier", identifier}, {"uid", uid}, {"__type", type}, {"type", type}, {"gridSize", cellPixels}},
        R"({"doc": null, "uiColor": null, "guideGridWid": 0, "guideGridHei": 0, "displayOpacity": 1,
        "inactiveOpacity": 1, "hideInList": false, "hideFieldsWhenInactive": true, "canSelectWhenInactive": true,
        "renderInWorldView": true, "pxOffsetX": 0, "pxOffsetY": 0, "parallaxFactorX": 0, "parallaxFactorY": 0,
        "parallaxScaling": true, "requiredTags": [], "excludedTags": [], "autoTilesKilledByOtherLayerUid": null,
        "uiFilterTags": [], "useAsyncRender": false, "intGridValues": [], "intGridValuesGroups": [],
        "autoRuleGroups": [], "autoSourceLayerDefUid": null, "tilesetDefUid": null, "tilePivotX": 0, "tilePivotY": 0,
        "biomeFieldUid": null})");
    if (type == "IntGrid") {
        layer["intGridValues"] = Json::parse(R"([
            {"value": 1, "identifier": "wall", "color": "#f05040", "tile": null, "groupUid": 0},
            {"value": 2, "identifier": "floor", "color": "#60b060", "tile": null, "groupUid": 0},
            {"value": 3, "identifier": "pit", "color": "#4080f0", "tile": null, "groupUid": 0}])");
    }
    return layer;
}

Json entityDefinition(int uid, const std::string& identifier, int cellPixels) {
    return withMembers({{"identifier", identifier},
                        {"uid", uid},
                        {"width", cellPixels},
                        {"height", cellPixels},
                        {"color", entityColour}},
                       R"({"tags": [], "exportToToc": false, "allowOutOfBounds": false, "doc": null,
        "resizableX": false, "resizableY": false, "minWidth": null, "maxWidth": null, "minHeight": null,
        "maxHeight": null, "keepAspectRatio": false, "tileOpacity": 1, "fillOpacity": 0, "lineOpacity": 0.5,
        "hollow": true, "renderMode": "Rectangle", "showName": false, "tilesetId": null,
        "tileRenderMode": "Repeat", "tileRect": null, "uiTileRect": null, "nineSliceBorders": [], "maxCount": 0,
        "limitScope": "PerLevel", "limitBehavior": "MoveLastOne", "pivotX": 0, "pivotY": 0, "fieldDefs": []})");
}

Json fieldDefinition(int uid, const std::string& identifier, const std::string& type) {
    static const Json defaults = Json::parse(R"({"doc": null, "isArray": false, "arrayMinLength": null,
        "arrayMaxLength": null, "editorDisplayMode": "Hidden", "editorDisplayScale": 1, "editorDisplayPos": "Above",
        "editorLinkStyle": "CurvedArrow", "editorDisplayColor": null, "editorAlwaysShow": false,
        "editorShowInWorld": false, "editorCutLongValues": true, "editorTextSuffix": null, "editorTextPrefix": null,
        "useForSmartColor": false, "exportToToc": false, "searchable": false, "min": null, "max": null, "regex": null,
        "acceptFileTypes": null, "defaultOverride": null, "textLanguageMode": null, "symmetricalRef": false,
        "autoChainRef": false, "allowOutOfLevelRef": true, "allowedRefs": "Any", "allowedRefsEntityUid": null,
        "allowedRefTags": [], "tilesetUid": null})");
    Json field{{"identifier", identifier},
               {"uid", uid},
               {"__type", type},
               {"type", "F_" + type},
               {"canBeNull", type != "Bool"}};
    field.update(defaults);
    return field;
}

} // namespace warren::ldtk
