#include "panels/properties/value_text.h"

#include "core/language.h"
#include "core/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace populace {
namespace {

QString numberText(double number) {
    return QString::fromStdString(formatNumber(number)).replace('.', QLocale().decimalPoint());
}

QString rangeSeparator() {
    return QString::fromStdString(
        sayAs("to", "between the ends of a range, which the user also types"));
}

std::optional<double> parseLocalNumber(const QString& typed) {
    // No locale puts a zero before its first thousands separator.
    static const QRegularExpression belowOne("^-?0[.,]");
    QString text = typed.trimmed();
    bool local = false;
    const double number = QLocale().toDouble(text, &local);
    return local && std::isfinite(number) && !text.contains(belowOne)
               ? number
               : parseNumber(text.replace(',', '.').toStdString());
}

} // namespace

QString formatValue(const Property& property, const Value& value) {
    if (const auto* number = value.as<double>()) {
        return numberText(*number);
    }
    if (const auto* range = value.as<Range>()) {
        return numberText(range->min) + ' ' + rangeSeparator() + ' ' + numberText(range->max);
    }
    const auto* text = value.as<std::string>();
    const Name* name = text != nullptr ? findName(property, *text) : nullptr;
    return QString::fromStdString(name != nullptr ? name->label : text != nullptr ? *text : "");
}

Value parseTypedValue(const Property& property, const QString& text) {
    std::string word = text.trimmed().toStdString();
    for (const Name& name : property.names) {
        if (equalsIgnoringCase(word, name.label) || equalsIgnoringCase(word, name.key)) {
            return name.key;
        }
    }
    if (property.type == Type::Text) {
        return word;
    }
    if (const auto number = parseLocalNumber(text)) {
        return *number;
    }
    static const QRegularExpression between(
        R"(\.\.|\bto\b|~|(?<![a-z]))" + QRegularExpression::escape(rangeSeparator()) + "(?![a-z])");
    const QStringList ends = text.split(between);
    if (ends.size() == 2 && parseLocalNumber(ends[0]) && parseLocalNumber(ends[1])) {
        return Range{*parseLocalNumber(ends[0]), *parseLocalNumber(ends[1])};
    }
    return word;
}

std::optional<RelativeEdit> RelativeEdit::parse(const QString& text) {
    const QString sign = text.trimmed().left(1);
    const auto amount = parseLocalNumber(text.trimmed().mid(1));
    if (amount && sign == "+") {
        return RelativeEdit{.addend = *amount};
    }
    if (amount && (sign == "*" || (sign == "/" && *amount != 0))) {
        return RelativeEdit{.factor = sign == "*" ? *amount : 1 / *amount};
    }
    return std::nullopt;
}

double RelativeEdit::applyTo(double number) const {
    return std::round((number * factor + addend) * 1e4) / 1e4 + 0.0;
}

Value RelativeEdit::applyTo(const Property& property, const Value& value) const {
    const auto extent = extentOf(property, value);
    if (!extent) {
        return value;
    }
    const double one = applyTo(extent->min);
    const double other = applyTo(extent->max);
    if (one != other) {
        return Range{std::min(one, other), std::max(one, other)};
    }
    return property.type == Type::Integer ? std::round(one) : one;
}

std::optional<Range> extentOf(const Property& property, const Value& value) {
    if (const auto* range = value.as<Range>()) {
        return *range;
    }
    if (property.type != Type::Number && property.type != Type::Integer) {
        return std::nullopt;
    }
    const double number = numberOf(property, value, {});
    return Range{number, number};
}

} // namespace populace
