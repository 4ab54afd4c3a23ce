#pragma once

#include <QXmlStreamWriter>

#include <functional>

namespace lightcone {

/// Writes an XML document whose nesting is that of the calls, so every element is closed and all text escaped.
class XmlTree {
public:
    using Attributes = std::initializer_list<std::pair<QString, QString>>;

    /// In UTF-8. `writeRoot` adds its one top element. Throws `FaultError`.
    static QByteArray document(const std::function<void(XmlTree&)>& writeRoot);

    void branch(const QString& name, Attributes attributes, const std::function<void()>& writeChildren);
    void leaf(const QString& name, Attributes attributes, const QString& text = {});

private:
    explicit XmlTree(QByteArray* bytes) : writer_(bytes) {}

    QXmlStreamWriter writer_;
};

} // namespace lightcone
