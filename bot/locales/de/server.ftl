### When Discord or a server stands in the way, and a server's list of games.

problem-private-thread = In diesem privaten Thread kann ich nicht schreiben, weil ich kein Mitglied bin. Erwähne mich hier ({ $bot }), dann bin ich dabei, und versuch es noch einmal.
problem-post-forbidden = Discord lässt mich dort nicht schreiben. Vielleicht ist der Kanal vor mir verborgen oder ein gesperrter oder privater Thread. Bitte einen Admin, { $bot } hineinzulassen, oder nimm einen anderen Kanal.
problem-post-rejected = Discord hat meine Nachricht abgelehnt. Vielleicht hat ein Filter dieses Servers ein Wort oder einen Link darin gestoppt. Versuch es mit anderen Worten.
problem-post-delayed = Discord nimmt dort gerade keine Nachrichten von mir an. Das Spiel ist gespeichert, und ich zeige es, sobald ich kann.
uploads-restricted = Discord hat Uploads auf diesem Server eingeschränkt, deshalb läuft das Spiel ohne Bilder. Im Text steht alles, was ihr braucht.
