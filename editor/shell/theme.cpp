#include "shell/theme.h"

#include "shell/flat_style.h"

#include <QApplication>
#include <QToolTip>
#include <array>

namespace populace {
namespace {

struct ThemeColour {
    QPalette::ColorRole role;
    QRgb light;
    QRgb dark;
};

// Each text has a contrast of at least 4.5 to 1 against what it is drawn on.
// clang-format off
constexpr std::array<ThemeColour, 19> themeColours{{
    {QPalette::Shadow,          0xd9dce1, 0x161719},
    {QPalette::Window,          0xf3f4f6, 0x292b2e},
    {QPalette::Base,            0xffffff, 0x1e1f22},
    {QPalette::AlternateBase,   0xf6f7f9, 0x242528},
    {QPalette::Button,          0xdfe2e7, 0x3b3e43},
    {QPalette::Light,           0xffffff, 0x55595f},
    {QPalette::Midlight,        0xe4e7eb, 0x36393d},
    {QPalette::Mid,             0xbfc4cc, 0x53575e},
    {QPalette::Dark,            0x9aa0a9, 0x141517},
    {QPalette::WindowText,      0x1e2125, 0xe4e6e9},
    {QPalette::Text,            0x1e2125, 0xe4e6e9},
    {QPalette::ButtonText,      0x1e2125, 0xe4e6e9},
    {QPalette::PlaceholderText, 0x565c66, 0xa3a8b0},
    {QPalette::Highlight,       0x2c6bcb, 0x3470cc},
    {QPalette::HighlightedText, 0xffffff, 0xffffff},
    {QPalette::Link,            0x1a5cbf, 0x86b8ff},
    {QPalette::LinkVisited,     0x1a5cbf, 0x86b8ff},
    {QPalette::ToolTipBase,     0xffffff, 0x161719},
    {QPalette::ToolTipText,     0x1e2125, 0xe4e6e9}}};
// clang-format on

} // namespace

void applyTheme(bool dark) {
    QPalette palette;
    for (const ThemeColour& colour : themeColours) {
        palette.setColor(colour.role, dark ? colour.dark : colour.light);
    }
    for (const QPalette::ColorRole role :
         {QPalette::Text, QPalette::ButtonText, QPalette::WindowText}) {
        palette.setColor(QPalette::Disabled, role, dark ? 0x74787f : 0x989da5);
    }
    if (qobject_cast<FlatStyle*>(QApplication::style()) != nullptr &&
        palette == QApplication::palette()) {
        return;
    }
    // It keeps the desktop's size, and the desktop's typeface is there for what Inter lacks.
    QFont font = QApplication::font();
    font.setFamilies(QStringList{"Inter"} + font.families().mid(font.family() == "Inter" ? 1 : 0));
    QApplication::setFont(font);
    // Setting the style last makes widgets with style sheets take up the palette too.
    QApplication::setPalette(palette);
    QApplication::setStyle(new FlatStyle);
    QToolTip::setPalette(palette);
}

} // namespace populace
