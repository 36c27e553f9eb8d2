#pragma once

/// Changing any of these changes the large floor that a seed gives. Lengths are in connections.
namespace warren::planar::tuning {

/// Embeddings made of each block, of which the least crowded is kept.
inline constexpr int embeddingsTried = 6;
/// A loop of up to this many rooms has no space inside.
inline constexpr float emptyLoop = 7.0F;
/// However much bulges into a face, it counts as having this much space for each room on its border, if it could.
inline constexpr float leastSpace = 6.0F;
/// An inner face is filled to this share before the outside is preferred.
inline constexpr float outerCrowding = 0.15F;
/// The share by which chance may raise a price.
inline constexpr float choiceNoise = 0.3F;

/// No cluster is made heavier than this many times the mean of its level.
inline constexpr float massCap = 2.5F;
/// What a way along a chain spans, as a share of its length.
inline constexpr float straightness = 0.65F;
/// How far a room pushes others, and how much further a cluster does for each root of its mass.
inline constexpr float radius = 0.9F;
inline constexpr float coarseRadius = 0.75F;
/// The share of its leeway by which each half of a cluster first moves.
inline constexpr float parting = 0.5F;

/// Rounds of relaxing at the finest level and at the coarsest, and steps in each.
inline constexpr int rounds = 6;
inline constexpr int mostRounds = 16;
inline constexpr int steps = 5;
/// In radii: how far a node may move in one round.
inline constexpr float range = 0.7F;
/// The stiffness of a strand, and of a contact.
inline constexpr float spring = 3.0F;
inline constexpr float push = 0.1F;
/// A strand that is longer than `tolerance` times its length is wound in by this share of the excess at each step.
inline constexpr float tightening = 0.3F;
inline constexpr float tolerance = 1.05F;
inline constexpr float momentum = 0.7F;
inline constexpr float gain = 0.9F;
/// As a share of the gap that is wanted. A node that lay right on a strand could otherwise never move again.
inline constexpr float leastLeeway = 0.03F;

} // namespace warren::planar::tuning
