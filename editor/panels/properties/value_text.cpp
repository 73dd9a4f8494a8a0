#include "panels/properties/value_text.h"

#include "core/text.h"

#include <QRegularExpression>

namespace populace {
namespace {

QString textOf(double number) {
    return QString::fromStdString(formatNumber(number));
}

std::optional<double> numberIn(QString text) {
    return parseNumber(text.replace(',', '.').trimmed().toStdString());
}

} // namespace

QString shownText(const Property& property, const Value& value) {
    if (const auto* number = value.as<double>()) {
        return textOf(*number);
    }
    if (const auto* range = value.as<Range>()) {
        return textOf(range->min) + " to " + textOf(range->max);
    }
    const auto* text = value.as<std::string>();
    const Name* name = text != nullptr ? findName(property, *text) : nullptr;
    return QString::fromStdString(name != nullptr ? name->label : text != nullptr ? *text : "");
}

Value typedValue(const Property& property, const QString& text) {
    std::string word = text.trimmed().toStdString();
    for (const Name& name : property.names) {
        if (sameLetters(word, name.label) || sameLetters(word, name.key)) {
            return name.key;
        }
    }
    if (property.type == Type::Text) {
        return word;
    }
    if (const auto number = numberIn(text)) {
        return *number;
    }
    static const QRegularExpression between(R"(\.\.|\bto\b)");
    const QStringList ends = text.split(between);
    if (ends.size() == 2 && numberIn(ends[0]) && numberIn(ends[1])) {
        return Range{*numberIn(ends[0]), *numberIn(ends[1])};
    }
    return word;
}

std::optional<Value> adjustedValue(const Value& value, const QString& text) {
    const QString sign = text.trimmed().left(1);
    const auto amount = numberIn(text.trimmed().mid(1));
    if (!amount || !(sign == "*" || sign == "+" || (sign == "/" && *amount != 0))) {
        return std::nullopt;
    }
    const auto adjusted = [&](double number) {
        const double exact = sign == "+"   ? number + *amount
                             : sign == "*" ? number * *amount
                                           : number / *amount;
        return std::round(exact * 1e4) / 1e4;
    };
    if (const auto* range = value.as<Range>()) {
        return Range{adjusted(range->min), adjusted(range->max)};
    }
    const auto* number = value.as<double>();
    return number != nullptr ? std::optional<Value>(adjusted(*number)) : std::nullopt;
}

} // namespace populace
