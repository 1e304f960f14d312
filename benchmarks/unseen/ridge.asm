; Recursion: a mountain ridge by midpoint displacement.
; expect: DBD4
%define FRAMES 6000
%include "frame.inc"
frame:  mov si, bp
        mov cx, 16384
        mov ax, 100
        mov bx, ax
split:  cmp cx, 1
        je .plot
        shr cx, 1
        imul si, 25173
        add si, 13849
        mov dx, si
        sar dx, 12
        add dx, ax
        add dx, bx
        sar dx, 1
        push bx
        push dx
        mov bx, dx
        call split
        pop ax
        pop bx
        call split
        add cx, cx
        ret
.plot:  add [es:di], al
        inc di
        ret
