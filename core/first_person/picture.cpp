#include "core/first_person/picture.h"

#include <algorithm>

namespace warren {

void layOver(Picture& under, const Picture& top, Point at) {
    const Box shared = intersection(Box::of(under.size), Box::of(top.size) + at);
    for (int y = shared.top; y <= shared.bottom; ++y) {
        Pixel* target = under.row(y);
        const Pixel* source = top.row(y - at.y);
        for (int x = shared.left; x <= shared.right; ++x) {
            target[x] = laidOver(source[x - at.x], target[x]);
        }
    }
}

Box paintedPartOf(const Picture& picture) {
    Box painted{picture.size.width, picture.size.height, -1, -1};
    for (int y = 0; y < picture.size.height; ++y) {
        const Pixel* row = picture.row(y);
        int left = 0;
        int right = picture.size.width - 1;
        while (left <= right && row[left] == 0) {
            ++left;
        }
        while (right > left && row[right] == 0) {
            --right;
        }
        painted = united(painted, {left, y, right, y});
    }
    return painted;
}

Picture partOf(const Picture& picture, Box box) {
    Picture part(box.size());
    for (int y = box.top; y <= box.bottom; ++y) {
        std::copy_n(picture.row(y) + box.left, box.width(), part.row(y - box.top));
    }
    return part;
}

} // namespace warren
