#include "core/art/key_marks.h"

#include "core/art/item_colours.h"
#include "core/art/sprites.h"

namespace warren {

std::vector<std::optional<KeyMark>> keyMarksOf(const Dungeon& dungeon) {
    std::vector<std::optional<KeyMark>> marks(dungeon.items.size());
    for (const Gate& gate : dungeon.gates) {
        if (gate.kind == DoorKind::Key && gate.key != none) {
            const std::uint32_t bits = itemColour(dungeon.items, gate.key);
            marks[gate.key] = KeyMark{{static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
                                       static_cast<std::uint8_t>(bits)}};
        }
    }
    std::map<std::array<std::uint8_t, 3>, int> uses;
    for (std::optional<KeyMark>& mark : marks) {
        if (mark) {
            mark->pips = uses[{mark->colour.red, mark->colour.green, mark->colour.blue}]++;
        }
    }
    return marks;
}

ArtKit kitFor(const Dungeon& dungeon) {
    ArtKit kit(dungeon.layout.project());
    const std::vector<std::optional<KeyMark>> marks = keyMarksOf(dungeon);
    const auto keys = std::ranges::count_if(marks, [](const auto& mark) { return mark.has_value(); });
    const ArtKit plain = kit;
    for (std::uint32_t floor = 0; keys > 0 && floor < dungeon.floors.size(); ++floor) {
        for (const Sprite& sprite : spritesOf(plain, dungeon, floor)) {
            // A designer's own tile keeps its colours while there is no other key to mistake it for.
            if (sprite.item != none && marks[sprite.item] && !sprite.tile.empty() &&
                (keys > 1 || sprite.tile.sheet == 0)) {
                kit.addKeyed(sprite.tile, sprite.item, *marks[sprite.item]);
            }
        }
    }
    return kit;
}

} // namespace warren
