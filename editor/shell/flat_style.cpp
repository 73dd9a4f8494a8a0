#include "shell/flat_style.h"

#include <QMainWindow>
#include <QPainter>
#include <QStyleOption>
#include <QTabBar>

namespace populace {
namespace {

constexpr double cornerRadius = 4;

bool hasState(const QStyleOption& option, QStyle::State any) {
    return option.state.testAnyFlags(any);
}

void fillRounded(QPainter& painter, const QRectF& rect, const QColor& fill,
                 const QColor& edge = Qt::transparent) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge.alpha() == 0 ? QPen(Qt::NoPen) : QPen(edge));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), cornerRadius, cornerRadius);
    painter.restore();
}

QColor focusEdge(const QStyleOption& option, const QColor& otherwise) {
    return hasState(option, QStyle::State_HasFocus) ? option.palette.highlight().color()
                                                    : otherwise;
}

void drawButton(QPainter& painter, const QStyleOption& option, bool isFlat) {
    const QPalette& palette = option.palette;
    const bool hovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    QColor fill = hovered && !isFlat   ? palette.mid().color()
                  : isFlat && !hovered ? Qt::transparent
                                       : palette.button().color();
    if (hasState(option, QStyle::State_On | QStyle::State_Sunken)) {
        fill = palette.highlight().color();
        fill.setAlpha(110);
    }
    const bool byKeys = hasState(option, QStyle::State_KeyboardFocusChange);
    fillRounded(painter, option.rect, fill,
                byKeys ? focusEdge(option, Qt::transparent) : Qt::transparent);
}

void drawField(QPainter& painter, const QStyleOption& option) {
    fillRounded(painter, option.rect, option.palette.base().color(),
                focusEdge(option, option.palette.button().color()));
}

void drawChevron(QPainter& painter, const QStyleOption& option, const QRectF& room,
                 QPointF toward) {
    const QPointF tip = room.center() + toward * 1.75;
    const QPointF side(toward.y() * 3.5, toward.x() * 3.5);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(option.palette.placeholderText(), 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({tip - toward * 3.5 - side, tip, tip - toward * 3.5 + side}));
    painter.restore();
}

void drawCheckBox(QPainter& painter, const QStyleOption& option) {
    const QPalette& palette = option.palette;
    const bool isOff = hasState(option, QStyle::State_Off);
    fillRounded(painter, option.rect, (isOff ? palette.base() : palette.highlight()).color(),
                hasState(option, QStyle::State_HasFocus)
                    ? palette.text().color()
                    : (isOff ? palette.mid() : palette.highlight()).color());
    const QPointF middle = QRectF(option.rect).center();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(palette.highlightedText(), 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(middle);
    painter.drawPolyline(isOff ? QPolygonF()
                         : hasState(option, QStyle::State_On)
                             ? QPolygonF({{-3.2, 0.2}, {-1, 2.6}, {3.2, -2.4}})
                             : QPolygonF({QPointF(-3, 0), QPointF(3, 0)}));
    painter.restore();
}

void drawTab(QPainter& painter, const QStyleOption& option) {
    if (hasState(option, QStyle::State_Selected | QStyle::State_MouseOver)) {
        QColor fill = option.palette.window().color();
        fill.setAlpha(hasState(option, QStyle::State_Selected) ? 255 : 130);
        painter.save();
        painter.setClipRect(option.rect);
        fillRounded(painter, QRectF(option.rect).adjusted(-0.5, 0, 0, 2 * cornerRadius), fill);
        painter.restore();
    }
}

bool isInWindowFrame(const QWidget* bar) {
    return bar != nullptr && qobject_cast<const QMainWindow*>(bar->parentWidget()) != nullptr;
}

} // namespace

void FlatStyle::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    if (qobject_cast<QTabBar*>(widget) != nullptr) {
        widget->setAttribute(Qt::WA_StyledBackground);
    }
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        drawButton(*painter, *option, hasState(*option, State_AutoRaise));
        return;
    case PE_PanelLineEdit:
        if (frame != nullptr && frame->lineWidth > 0) {
            drawField(*painter, *option);
        }
        return;
    case PE_IndicatorCheckBox:
        drawCheckBox(*painter, *option);
        return;
    case PE_IndicatorArrowDown:
        drawChevron(*painter, *option, option->rect, {0, 1});
        return;
    case PE_IndicatorArrowRight:
        drawChevron(*painter, *option, option->rect, {1, 0});
        return;
    case PE_IndicatorBranch:
        if (hasState(*option, State_Children)) {
            drawChevron(*painter, *option, option->rect,
                        hasState(*option, State_Open) ? QPointF(0, 1) : QPointF(1, 0));
        }
        return;
    case PE_Widget:
        if (qobject_cast<const QTabBar*>(widget) == nullptr) {
            return;
        }
        [[fallthrough]];
    case PE_IndicatorDockWidgetResizeHandle:
    case PE_PanelStatusBar:
        painter->fillRect(option->rect, option->palette.shadow());
        return;
    case PE_Frame:
    case PE_FrameFocusRect:
    case PE_FrameLineEdit:
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase:
    case PE_FrameTabWidget:
    case PE_IndicatorToolBarSeparator:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    const auto* entry = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option);
    if (element == CE_TabBarTabShape) {
        drawTab(*painter, *option);
    } else if (element == CE_TabBarTabLabel && tab != nullptr) {
        painter->setPen((hasState(*option, State_Selected) ? option->palette.windowText()
                                                           : option->palette.placeholderText())
                            .color());
        painter->drawText(option->rect, int{Qt::AlignCenter} | int{Qt::TextShowMnemonic},
                          tab->text);
    } else if (element == CE_MenuBarItem && entry != nullptr) {
        painter->fillRect(option->rect, option->palette.shadow());
        fillRounded(*painter, option->rect,
                    hasState(*option, State_Selected) ? option->palette.button().color()
                                                      : Qt::transparent);
        painter->setPen(option->palette.windowText().color());
        painter->drawText(option->rect,
                          int{Qt::AlignCenter} |
                              int{hasState(*option, State_HasFocus) ? Qt::TextShowMnemonic
                                                                    : Qt::TextHideMnemonic},
                          entry->text);
    } else if (element == CE_MenuBarEmptyArea || element == CE_Splitter ||
               (element == CE_ToolBar && isInWindowFrame(widget))) {
        painter->fillRect(option->rect, option->palette.shadow());
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const auto partRect = [&](SubControl part) {
        return subControlRect(control, option, part, widget);
    };
    if (const auto* box = qstyleoption_cast<const QStyleOptionComboBox*>(option)) {
        box->editable ? drawField(*painter, *option) : drawButton(*painter, *option, false);
        drawChevron(*painter, *option, partRect(SC_ComboBoxArrow), {0, 1});
    } else if (control == CC_SpinBox) {
        drawField(*painter, *option);
        drawChevron(*painter, *option, partRect(SC_SpinBoxUp), {0, -1});
        drawChevron(*painter, *option, partRect(SC_SpinBoxDown), {0, 1});
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, option->palette.window());
        fillRounded(*painter, partRect(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                    (hasState(*option, State_MouseOver) ? option->palette.placeholderText()
                                                        : option->palette.mid())
                        .color());
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    switch (metric) {
    case PM_DockWidgetSeparatorExtent:
        return 4;
    case PM_ScrollBarExtent:
        return 11;
    case PM_TabBarTabHSpace:
        return 20;
    case PM_TabBarTabVSpace:
        return 10;
    case PM_TabBarBaseOverlap:
    case PM_TabBarBaseHeight:
    case PM_TabBarTabOverlap:
        return 0;
    case PM_MenuBarItemSpacing:
    case PM_MenuBarHMargin:
        return 4;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    return hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, returned);
}

/// A scroll bar has no buttons at its ends.
QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr) {
        return QProxyStyle::subControlRect(control, option, part, widget);
    }
    const int button = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint end = bar->orientation == Qt::Vertical ? QPoint(0, button) : QPoint(button, 0);
    QStyleOptionSlider longer = *bar;
    longer.rect.setBottomRight(bar->rect.bottomRight() + 2 * end);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-end);
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    return type == CT_ItemViewItem ? size + QSize(0, 5)
           : type == CT_MenuItem   ? size + QSize(0, 2)
                                   : size;
}

} // namespace populace
