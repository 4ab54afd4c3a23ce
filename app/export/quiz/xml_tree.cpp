#include "export/quiz/xml_tree.h"

#include "base/file_faults.h"

namespace lightcone {

QByteArray XmlTree::document(const std::function<void(XmlTree&)>& writeRoot) {
    QByteArray bytes;
    XmlTree tree(&bytes);
    tree.writer_.setAutoFormatting(true);
    tree.writer_.setAutoFormattingIndent(1);
    tree.writer_.writeStartDocument();
    writeRoot(tree);
    tree.writer_.writeEndDocument();
    if (tree.writer_.hasError()) {
        throw FaultError({.cause = faults::WriteFailed{}});
    }
    return bytes;
}

void XmlTree::branch(const QString& name, Attributes attributes, const std::function<void()>& writeChildren) {
    writer_.writeStartElement(name);
    for (const auto& [key, value] : attributes) {
        writer_.writeAttribute(key, value);
    }
    writeChildren();
    writer_.writeEndElement();
}

void XmlTree::leaf(const QString& name, Attributes attributes, const QString& text) {
    branch(name, attributes, [&] {
        if (!text.isEmpty()) {
            writer_.writeCharacters(text);
        }
    });
}

} // namespace lightcone
