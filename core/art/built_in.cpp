#include "core/art/built_in.h"

#include "core/art/situations.h"

namespace warren {
namespace {

// resources/art/draw_tileset.py lays the sheet out to match: shared rows, then a block of rows for each theme.
constexpr int sheetColumns = 16;
constexpr int spriteRow = 0;
constexpr int shadowRow = 2;
constexpr int furnitureRow = 3;
constexpr int rugColumn = 13;
constexpr int sharedRows = 5;
constexpr int rowsPerTheme = 9;

class ThemeBuilder {
public:
    explicit ThemeBuilder(const char* name) : theme_{.id = ThemeId(name), .outerEdges = true} {}

    void startRow(int row) { next_ = row * sheetColumns; }
    void add(Motif motif, Sides sides, int weight) {
        theme_.tiles.push_back({motif,
                                sides,
                                builtInTileset().id,
                                {next_ % sheetColumns, next_ / sheetColumns},
                                Transform::Identity,
                                weight});
        ++next_;
    }
    void addVariants(Motif motif, Sides sides, std::initializer_list<int> weights) {
        for (const int weight : weights) {
            add(motif, sides, weight);
        }
    }
    /// A tile for each situation of each motif from `first` to `last`.
    void addAll(Motif first, Motif last, int weight = 1) {
        for (auto index = static_cast<int>(first); index <= static_cast<int>(last); ++index) {
            for (const Sides sides : situationsOf(static_cast<Motif>(index))) {
                add(static_cast<Motif>(index), sides, weight);
            }
        }
    }
    ArtTheme finish() && { return std::move(theme_); }

private:
    ArtTheme theme_;
    int next_ = 0;
};

ArtTheme builtInTheme(const char* name, int place) {
    using enum Neighbour;
    ThemeBuilder builder(name);
    builder.startRow(spriteRow);
    builder.addAll(Motif::Goal, Motif::HiddenSwitchOn);
    builder.startRow(shadowRow);
    builder.addAll(Motif::Shadow, Motif::Shadow);
    const int top = sharedRows + place * rowsPerTheme;
    builder.startRow(top);
    builder.addAll(Motif::Wall, Motif::Wall, 12);
    builder.startRow(top + 3);
    builder.addAll(Motif::Pit, Motif::Pit, 3);
    builder.add(Motif::Pit, {}, 1);
    builder.startRow(top + 6);
    builder.addVariants(Motif::Floor, {}, {40, 40, 30, 30, 20, 20, 12, 12, 8, 6, 5, 4, 3, 2, 2, 1});
    builder.addVariants(Motif::Wall, sidesOf(North, South), {16, 16, 5, 2, 1, 1});
    builder.addVariants(Motif::Wall, sidesOf(South), {16, 16, 5, 2, 1, 1});
    builder.addVariants(Motif::Wall, sidesOf(East, West), {10, 5, 3});
    builder.add(Motif::Wall, sidesOf(North), 6);
    builder.addAll(Motif::Doorway, Motif::StairsDown);
    return std::move(builder).finish();
}

} // namespace

const Tileset& builtInTileset() {
    static const Tileset tileset{.id = TilesetId("warren"), .image = ":/art/warren.png"};
    return tileset;
}

const std::vector<ArtTheme>& builtInThemes() {
    static const std::vector themes{builtInTheme("crypt", 0), builtInTheme("moss", 1), builtInTheme("sand", 2),
                                    builtInTheme("ember", 3)};
    return themes;
}

bool isFurniture(Point tile) {
    return tile.y == furnitureRow && tile.x < rugColumn;
}

bool isBuiltIn(const Subject& part) {
    return part == Subject::of(builtInTileset().id) ||
           (part.kind == SubjectKind::Theme && indexOf(builtInThemes(), ThemeId(part.id)));
}

const Tileset* findTileset(const Project& project, const TilesetId& id) {
    const Tileset* own = findById(project.tilesets, id);
    return own == nullptr && id == builtInTileset().id ? &builtInTileset() : own;
}

const ArtTheme* findTheme(const Project& project, const ThemeId& id) {
    const ArtTheme* own = findById(project.themes, id);
    return own != nullptr ? own : findById(builtInThemes(), id);
}

} // namespace warren
