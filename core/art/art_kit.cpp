#include "core/art/art_kit.h"

#include "core/art/art_faults.h"
#include "core/art/built_in.h"
#include "core/model/limits.h"
#include "core/model/random.h"

namespace warren {

ArtTile Look::tileFor(Motif motif, Sides sides, Point place) const {
    const std::vector<Choice>& all = choices_[static_cast<std::size_t>(motif)];
    if (all.empty()) {
        return {};
    }
    const auto index = static_cast<std::size_t>(motif == Motif::Shadow ? sides : withoutHiddenCorners(sides));
    const Choice& choice = index < all.size() && all[index].totalWeight > 0 ? all[index] : all.back();
    if (choice.variants.size() == 1) {
        return choice.variants.front().tile;
    }
    const Seed hash =
        derivedSeed(derivedSeed(Seed{}, static_cast<std::uint32_t>(place.x)), static_cast<std::uint32_t>(place.y));
    auto left = static_cast<int>(static_cast<std::uint64_t>(hash) % static_cast<std::uint64_t>(choice.totalWeight));
    return std::ranges::find_if(choice.variants, [&](const Variant& each) { return (left -= each.weight) < 0; })->tile;
}

bool Look::maps(Motif motif, Sides sides) const {
    const std::vector<Choice>& all = choices_[static_cast<std::size_t>(motif)];
    const auto index = static_cast<std::size_t>(sides);
    return index < all.size() && !all[index].variants.empty() && all[index].variants.front().sides == sides;
}

ArtKit::ArtKit(const Project& project) : tilesets_{builtInTileset()}, sheets_{{builtInTileset().id, 0}} {
    for (const ArtTheme& theme : builtInThemes()) {
        looks_.emplace(theme.id, resolve(theme, nullptr));
    }
    const auto uses = tilesetUses(project);
    for (const Tileset& tileset : project.tilesets) {
        if (uses.contains(tileset.id) && findById(project.tilesets, tileset.id) == &tileset) {
            sheets_[tileset.id] = static_cast<std::uint16_t>(tilesets_.size());
            Tileset listed = tileset;
            listed.id = TilesetId(freeName(tileset.id.text(), [&](const std::string& name) {
                return indexOf(tilesets_, TilesetId(name)).has_value();
            }));
            tilesets_.push_back(std::move(listed));
            cellPixels_ = std::max({cellPixels_, tileset.grid().width, tileset.grid().height});
        }
    }
    cellPixels_ = cellPixels_ > 0 ? cellPixels_ : builtInTileset().tileWidth;
    // Projects may share an export's folder, and each has other keys.
    keySheetName_ = freeName(project.name.empty() ? "keys" : project.name + " keys",
                             [&](const std::string& name) { return indexOf(tilesets_, TilesetId(name)).has_value(); });

    // All are resolved before any is listed, since one may have the name of the built-in theme that another rests on.
    std::vector<Look> own;
    own.reserve(project.themes.size());
    for (const auto& theme : project.themes) {
        own.push_back(resolve(*theme, &lookOf(theme->base)));
    }
    for (std::size_t index = own.size(); index-- > 0;) {
        looks_[project.themes[index]->id] = std::move(own[index]);
    }
}

ArtTile ArtKit::tileOf(const ArtCell& cell) const {
    const auto sheet = cell.empty() ? sheets_.end() : sheets_.find(cell.tileset);
    if (sheet == sheets_.end() || !Box::of({limits::sheetSide, limits::sheetSide}).contains(cell.tile)) {
        return {};
    }
    return {sheet->second, static_cast<std::uint16_t>(cell.tile.x), static_cast<std::uint16_t>(cell.tile.y),
            cell.transform};
}

const Look& ArtKit::lookOf(const std::optional<ThemeId>& theme) const {
    const auto found = theme ? looks_.find(*theme) : looks_.end();
    return found != looks_.end() ? found->second : looks_.at(builtInThemes().front().id);
}

void ArtKit::addKeyed(ArtTile plain, std::uint32_t item, KeyMark mark) {
    if (keyedIndexes_.try_emplace({plain, item}, keyedTiles_.size()).second) {
        keyedTiles_.push_back({plain, mark});
    }
}

ArtTile ArtKit::keyed(ArtTile plain, std::uint32_t item) const {
    const auto found = keyedIndexes_.find({plain, item});
    if (found == keyedIndexes_.end()) {
        return plain;
    }
    return {static_cast<std::uint16_t>(tilesets_.size()), static_cast<std::uint16_t>(found->second % keyColumns),
            static_cast<std::uint16_t>(found->second / keyColumns), plain.transform};
}

Look ArtKit::resolve(const ArtTheme& theme, const Look* base) const {
    std::array<std::vector<Look::Variant>, motifCount> mapped;
    const auto slot = [](Motif motif) { return static_cast<std::size_t>(motif); };
    for (const ThemeTile& entry : theme.tiles) {
        if (const ArtTile tile = tileOf({entry.tileset, entry.tile, entry.transform}); !tile.empty()) {
            const Sides sides = entry.motif == Motif::Shadow ? entry.sides : withoutHiddenCorners(entry.sides);
            mapped[slot(entry.motif)].push_back({sides, tile, std::max(entry.weight, 1)});
        }
    }
    if (mapped[slot(Motif::Doorway)].empty()) {
        mapped[slot(Motif::Doorway)] = mapped[slot(Motif::Floor)];
    }
    Look look = base != nullptr ? *base : Look{};
    if (!mapped[slot(Motif::Wall)].empty()) {
        look.outerEdges_ = theme.outerEdges;
    }
    for (std::size_t motif = 0; motif < motifCount; ++motif) {
        if (mapped[motif].empty()) {
            continue;
        }
        const std::vector<Sides> situations = situationsOf(static_cast<Motif>(motif));
        look.choices_[motif].assign(static_cast<std::size_t>(situations.back()) + 1, {});
        for (const Sides wanted : situations) {
            const Sides nearest = std::ranges::min(mapped[motif], {}, [&](const Look::Variant& each) {
                                      return unlikeness(each.sides, wanted);
                                  }).sides;
            Look::Choice& choice = look.choices_[motif][static_cast<std::size_t>(wanted)];
            for (const Look::Variant& variant : mapped[motif]) {
                if (variant.sides == nearest) {
                    choice.variants.push_back(variant);
                    choice.totalWeight += variant.weight;
                }
            }
        }
    }
    if (!theme.shadows) {
        look.choices_[slot(Motif::Shadow)].clear();
    }
    return look;
}

} // namespace warren
