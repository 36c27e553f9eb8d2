#pragma once

#include <cstddef>

/// Input past these is refused. docs/file-formats.md lists them.
namespace warren::limits {

inline constexpr std::size_t fileBytes = std::size_t{64} << 20U;
inline constexpr std::size_t nesting = 64;
inline constexpr std::size_t roomsPerFloor = 50'000;
inline constexpr std::size_t connectionsPerFloor = 3 * roomsPerFloor;
inline constexpr std::size_t templates = 5'000;
inline constexpr std::size_t sockets = 1'000;
inline constexpr int templateSide = 512;
inline constexpr int minDistance = 512;
inline constexpr int coordinate = 10'000'000;
inline constexpr int count = 1'000;
inline constexpr int restock = 1'000'000;
inline constexpr int tilePixels = 4'096;
inline constexpr int sheetSide = 16'384;
inline constexpr int artLayers = 64;
inline constexpr double leastTileMetres = 0.1;
inline constexpr double greatestTileMetres = 100;
inline constexpr double leastWeight = 0.001;
inline constexpr double greatestWeight = 1'000;

} // namespace warren::limits
