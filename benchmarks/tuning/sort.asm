; Branches that data decides: insertion sorts of random rows.
; expect: 9D93
%define FRAMES 380
%include "frame.inc"
frame:  push ds
        push es
        pop ds
        mov ax, bp
.row:   mov si, di
        mov cx, 64
.insert: imul ax, 25173
        add ax, 13849
        mov bx, di
.shift: cmp bx, si
        je .place
        mov dl, [bx - 1]
        cmp dl, ah
        jle .place
        mov [bx], dl
        dec bx
        jmp .shift
.place: mov [bx], ah
        inc di
        loop .insert
        cmp di, 64000
        jne .row
        pop ds
        ret
